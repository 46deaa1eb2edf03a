carrel_module(USES models_reading models_topics Qt6::Network)
