carrel_module(USES models_query RESOURCES topics.txt)
