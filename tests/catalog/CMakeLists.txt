carrel_test(USES models_catalog models_listing)
