# The programs look for their files in ../share/parlor, so the build tree gets that shape too.
set(resources ${PROJECT_BINARY_DIR}/share/parlor)
file(MAKE_DIRECTORY ${resources}/fonts)

foreach(folder assets data shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${resources}/${folder} SYMBOLIC)
endforeach()

foreach(font Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf Vollkorn-Bold.ttf FontAwesome.otf)
    find_file(FONT_${font} ${font} REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/vollkorn opentype/font-awesome)
    configure_file(${FONT_${font}} ${resources}/fonts/${font} COPYONLY)
endforeach()
