carrel_test(USES models_record)
