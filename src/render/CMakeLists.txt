parlor_library(render
    SOURCES assets.cpp image.cpp model_file.cpp renderer.cpp simplify.cpp size_limit.cpp
            gl/gl_objects.cpp gl/gpu_assets.cpp gl/kept_overlay.cpp gl/kept_picture.cpp gl/live_pass.cpp
            gl/post_pass.cpp gl/scene_pass.cpp gl/shadow_map.cpp
            redraw/box.cpp redraw/cover.cpp redraw/damage.cpp redraw/placed_list.cpp redraw/region.cpp
            redraw/tile_map.cpp
            text/font_library.cpp text/glyph_drawing.cpp text/shaping.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE glad assimp::assimp meshoptimizer::meshoptimizer stb::stb PkgConfig::pangocairo PkgConfig::pangofc)
