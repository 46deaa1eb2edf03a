carrel_test(USES models_query)
