carrel_test(USES ui_field)
