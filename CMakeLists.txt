cmake_minimum_required(VERSION 3.25)
project(Carrel VERSION 0.1.0 DESCRIPTION "Explore the literature of HPC deep learning" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Or else the compiler must allow for any function being replaced at load time, and inlines none.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(CARREL_TEST_DATA "" CACHE PATH "Folder of real records; the tests that need it are skipped without it")

include(CTest)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)

carrel_add_subfolders(models)
carrel_add_subfolders(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
carrel_check_layers()
carrel_add_generated_target()
