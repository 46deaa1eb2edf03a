carrel_test(USES models_sources models_query)
