# A module is a folder of sources, with its subfolders, built as one static library. `models/record` becomes
# `models_record`.

add_library(carrel_options INTERFACE)
target_include_directories(carrel_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(carrel_options INTERFACE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers
    # GCC 12 reports these two inside the standard library's own strings and optionals.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
    # It also takes the sources of a unity build for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_compile_definitions(carrel_options INTERFACE QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Headers are precompiled once for each set of Qt libraries, and shared by all targets that use that set.
function(carrel_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HEADERS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${name} PRIVATE carrel_options ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers <algorithm> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <span>
    <thread> <unordered_map> <QCoreApplication> <QDateTime> <QDir> <QVariant>)
carrel_precompile(core_headers USES Qt6::Core HEADERS ${core_headers})
carrel_precompile(widget_headers USES Qt6::Widgets HEADERS ${core_headers}
    <QApplication> <QBoxLayout> <QDialog> <QLabel> <QMenu> <QPainter> <QStyledItemDelegate> <QTableView>
    <QToolButton>)

# Gives `target` the shared options and the precompiled headers of the top folder that it is in.
function(carrel_configure target)
    target_link_libraries(${target} PRIVATE carrel_options)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${CARREL_WARNINGS_AS_ERRORS}")
    set_property(GLOBAL APPEND PROPERTY carrel_targets ${target})
    if("${ARGN}" MATCHES "(^|;)(ui_|Qt6::Widgets)")
        target_precompile_headers(${target} REUSE_FROM widget_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM core_headers)
    endif()
endfunction()

# carrel_module(USES <targets>... [RESOURCES <files of resources/>...])
# Builds the current folder. Its resources are found under `:/`.
function(carrel_module)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;RESOURCES")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${target} STATIC ${sources})
    # A unity build compiles each subfolder as one file.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH subfolder)
        cmake_path(GET subfolder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_link_libraries(${target} PUBLIC ${arg_USES})
    carrel_configure(${target} ${arg_USES})
    if(arg_RESOURCES)
        list(TRANSFORM arg_RESOURCES PREPEND ${PROJECT_SOURCE_DIR}/resources/)
        qt_add_resources(${target} ${target} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${arg_RESOURCES})
    endif()
    set_property(GLOBAL APPEND PROPERTY carrel_modules ${target})
endfunction()

function(carrel_add_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt ${parent}/*/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# The target `generated` runs moc and compiles nothing, which is all that clang-tidy needs.
function(carrel_add_generated_target)
    get_property(targets GLOBAL PROPERTY carrel_targets)
    set_target_properties(${targets} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
    list(TRANSFORM targets APPEND _autogen)
    add_custom_target(generated)
    add_dependencies(generated ${targets})
endfunction()

# Sets `out` to everything that `target` links, directly or not.
function(carrel_reach target out)
    set(reached "")
    get_target_property(queue ${target} LINK_LIBRARIES)
    while(queue)
        list(POP_FRONT queue next)
        if(TARGET ${next} AND NOT next IN_LIST reached)
            list(APPEND reached ${next})
            get_target_property(further ${next} INTERFACE_LINK_LIBRARIES)
            if(further)
                list(APPEND queue ${further})
            endif()
        endif()
    endwhile()
    set(${out} ${reached} PARENT_SCOPE)
endfunction()

# The layer rule: no cycles, no Widgets under models/, and a module includes only what it links.
function(carrel_check_layers)
    get_property(modules GLOBAL PROPERTY carrel_modules)
    foreach(module IN LISTS modules)
        carrel_reach(${module} reached)
        if(module IN_LIST reached)
            message(FATAL_ERROR "Layer rule: ${module} depends on itself")
        elseif(module MATCHES "^models_" AND reached MATCHES "Qt6::Widgets|(^|;)ui_")
            message(FATAL_ERROR "Layer rule: ${module} links widgets")
        endif()
        get_target_property(folder ${module} SOURCE_DIR)
        file(GLOB_RECURSE sources ${folder}/*.cpp ${folder}/*.h)
        set(stamp ${PROJECT_BINARY_DIR}/${module}.layers)
        add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} ${folder}/CMakeLists.txt VERBATIM
            COMMAND ${CMAKE_COMMAND} "-Dsources=${sources}" "-Dallowed=${module};${reached}"
                    -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
            COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
            COMMENT "Checking the layer rule in ${module}")
        list(APPEND stamps ${stamp})
    endforeach()
    add_custom_target(layers ALL DEPENDS ${stamps})
endfunction()
