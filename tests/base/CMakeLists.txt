carrel_test(USES models_base)
