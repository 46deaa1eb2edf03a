carrel_test(USES models_search)
