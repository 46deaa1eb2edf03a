add_executable(carrel_screenshots main.cpp)
set(uses ui_window models_language Qt6::Test)
target_link_libraries(carrel_screenshots PRIVATE ${uses})
carrel_configure(carrel_screenshots ${uses})
