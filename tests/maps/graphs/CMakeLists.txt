carrel_test(USES models_maps)
