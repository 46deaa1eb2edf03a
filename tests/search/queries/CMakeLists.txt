carrel_test(USES models_library)
