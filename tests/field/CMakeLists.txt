carrel_test(USES models_topics)
