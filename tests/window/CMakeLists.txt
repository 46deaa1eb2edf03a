carrel_test(USES tests_driver)
