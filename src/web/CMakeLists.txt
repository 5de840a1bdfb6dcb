# The page, as a host serves it. React comes from the system's packages, so this needs no npm.
find_program(ESBUILD esbuild REQUIRED)
find_program(WOFF2_COMPRESS woff2_compress REQUIRED)
find_path(NODE_PACKAGES react-dom/package.json PATHS /usr/share/nodejs REQUIRED)

set(page ${resources}/web)
file(MAKE_DIRECTORY ${page}/fonts)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts *.tsx *.css)
add_custom_command(
    OUTPUT ${page}/page.js ${page}/page.css
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${NODE_PACKAGES}
        ${ESBUILD} page=main.tsx --outdir=${page} --bundle --minify --jsx=automatic --log-level=warning
        "--banner:js=/* This includes React. Its notice is in libraries.txt, and the fonts' in fonts.txt. */"
        --target=chrome100,firefox100,safari15.4 --external:*.woff2 "--define:process.env.NODE_ENV=\"production\""
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${sources} tsconfig.json
    COMMENT "Bundling the page"
    VERBATIM)
set(outputs ${page}/page.js)

foreach(font Inter-Regular.otf Inter-SemiBold.otf Vollkorn-Bold.ttf FontAwesome.otf)
    cmake_path(REPLACE_EXTENSION font woff2 OUTPUT_VARIABLE packed)
    add_custom_command(
        OUTPUT ${page}/fonts/${packed}
        COMMAND ${CMAKE_COMMAND} -E copy ${resources}/fonts/${font} ${font}
        COMMAND ${WOFF2_COMPRESS} ${font}
        COMMAND ${CMAKE_COMMAND} -E rename ${packed} ${page}/fonts/${packed}
        DEPENDS ${resources}/fonts/${font})
    list(APPEND outputs ${page}/fonts/${packed})
endforeach()

set(assets ${PROJECT_SOURCE_DIR}/assets)
# Whoever is served React and the fonts can read their notices too.
set(notices ${PROJECT_SOURCE_DIR}/third_party/notices/libraries.txt ${PROJECT_SOURCE_DIR}/third_party/notices/fonts.txt)
file(GLOB_RECURSE copied CONFIGURE_DEPENDS public/* ${assets}/art/* ${assets}/portraits/*)
add_custom_command(
    OUTPUT copied.stamp
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/public ${page}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${assets}/art ${page}/art
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${assets}/portraits ${page}/portraits
    COMMAND ${CMAKE_COMMAND} -E copy ${assets}/icon.png ${notices} ${page}
    COMMAND ${CMAKE_COMMAND} -E touch copied.stamp
    DEPENDS ${copied} ${assets}/icon.png ${notices}
    COMMENT "Copying the page's pictures")

add_custom_target(page DEPENDS ${outputs} copied.stamp)
add_dependencies(parlor page)
add_dependencies(parlor-cli page)
