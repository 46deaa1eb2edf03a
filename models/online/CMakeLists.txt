carrel_module(USES models_import models_search Qt6::Network)
