carrel_test(USES ui_trends)
