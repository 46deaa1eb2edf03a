carrel_test(USES models_session)
