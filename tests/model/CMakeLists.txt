carrel_test(USES models_sharing)
