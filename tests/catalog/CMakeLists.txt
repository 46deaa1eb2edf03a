carrel_test(USES models_catalog)
