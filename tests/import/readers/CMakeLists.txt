carrel_test(USES models_import)
