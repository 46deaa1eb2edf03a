carrel_module(USES models_topics)
