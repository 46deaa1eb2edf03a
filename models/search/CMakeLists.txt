carrel_module(USES models_catalog RESOURCES topics.txt)
