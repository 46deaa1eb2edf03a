carrel_test(USES ui_network)
