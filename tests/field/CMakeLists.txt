carrel_test(USES models_suggest)
