carrel_test(USES models_network)
