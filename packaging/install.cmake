# What `cmake --install` puts down. The tree can be moved, because each part but the menu entry finds the others from
# its own place. For that reason bin and share are fixed.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The programs, and what they read.
set_target_properties(parlor parlor-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS parlor parlor-cli DESTINATION bin)
install(DIRECTORY assets data shaders ${resources}/fonts ${resources}/locale ${resources}/web
    DESTINATION share/parlor)

# What the desktop and `man` show.
install(FILES packaging/parlor.desktop DESTINATION share/applications)
install(SCRIPT packaging/install_desktop_entry.cmake)
install(FILES packaging/org.parlor.Parlor.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME parlor.png)
foreach(page parlor.6 parlor-cli.6)
    configure_file(packaging/${page}.in man/${page} @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/man/${page} DESTINATION share/man/man6)
endforeach()

# For a server. Nothing enables the unit, so nothing listens until someone chooses.
install(FILES packaging/parlor-server.service DESTINATION lib/systemd/system)
install(FILES packaging/nginx.conf DESTINATION share/parlor/server)

install(FILES LICENSE DESTINATION share/doc/parlor RENAME copyright)
install(FILES CHANGELOG.md DESTINATION share/doc/parlor)
install(DIRECTORY third_party/notices examples DESTINATION share/doc/parlor)
install(DIRECTORY docs/ DESTINATION share/doc/parlor/manual PATTERN images EXCLUDE PATTERN __pycache__ EXCLUDE)

# One library holds all that is behind include/parlor, so that its parts can be renamed freely.
add_library(parlor_headless STATIC)
foreach(part core learning monopoly_rules monopoly_bots catan_rules catan_bots)
    target_sources(parlor_headless PRIVATE $<TARGET_OBJECTS:parlor_${part}>)
endforeach()
set_target_properties(parlor_headless PROPERTIES OUTPUT_NAME parlor EXPORT_NAME Parlor LINKER_LANGUAGE CXX)
target_link_libraries(parlor_headless PRIVATE fmt::fmt PkgConfig::GLib Threads::Threads)
target_compile_features(parlor_headless INTERFACE cxx_std_20)
target_compile_definitions(parlor_headless INTERFACE
    $<INSTALL_INTERFACE:PARLOR_RESOURCES="$<INSTALL_PREFIX>/share/parlor">)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlor)
install(TARGETS parlor_headless EXPORT ParlorTargets INCLUDES DESTINATION include)
install(DIRECTORY include/parlor DESTINATION include)
install(EXPORT ParlorTargets NAMESPACE Parlor:: DESTINATION ${package_folder})
string(REGEX MATCH "^[0-9]+" fmt_major ${fmt_VERSION})
configure_file(packaging/ParlorConfig.cmake.in package/ParlorConfig.cmake @ONLY)
write_basic_package_version_file(package/ParlorConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
