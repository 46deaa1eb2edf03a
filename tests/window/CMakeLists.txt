carrel_test(USES tests_driver models_language)
