carrel_test(USES models_reading)
