carrel_module(USES ui_kit models_figure models_items models_trends QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
