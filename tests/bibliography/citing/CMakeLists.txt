carrel_test(USES ui_bibliography)
