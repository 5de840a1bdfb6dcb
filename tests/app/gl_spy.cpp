#include "app/gl_spy.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <span>
#include <string_view>

#include "app/window/window.hpp"

namespace parlor::app {
namespace {

GlSpy* spy = nullptr;
std::map<GLuint, GLenum> texture_formats;
std::map<GLuint, GLenum> renderbuffer_formats;

template <class Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(Window::loader()(name));
}

void get_integer(GLenum name, GLint* value) {
    real<PFNGLGETINTEGERVPROC>("glGetIntegerv")(name, value);
    if (name == GL_MAX_TEXTURE_SIZE) *value = spy->limit;
    if (name == GL_MAJOR_VERSION || name == GL_MINOR_VERSION) *value = 3;
}

GLuint bound(GLenum binding) {
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return name;
}

void make_texture(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height, GLint border,
                  GLenum order, GLenum type, const void* pixels) {
    spy->longest_side = std::max({spy->longest_side, width, height});
    spy->textures[bound(GL_TEXTURE_BINDING_2D)] = {width, height};
    texture_formats[bound(GL_TEXTURE_BINDING_2D)] = format;
    real<PFNGLTEXIMAGE2DPROC>("glTexImage2D")(target, level, format, width, height, border, order, type,
                                              pixels);
}

void delete_textures(GLsizei count, const GLuint* names) {
    for (const GLuint name : std::span(names, count)) spy->textures.erase(name);
    real<PFNGLDELETETEXTURESPROC>("glDeleteTextures")(count, names);
}

void make_renderbuffer(GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height) {
    spy->longest_side = std::max({spy->longest_side, width, height});
    renderbuffer_formats[bound(GL_RENDERBUFFER_BINDING)] = format;
    real<PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC>("glRenderbufferStorageMultisample")(target, samples, format,
                                                                                      width, height);
}

GLuint color_attachment(GLenum framebuffer) {
    GLint name = 0;
    glGetFramebufferAttachmentParameteriv(framebuffer, GL_COLOR_ATTACHMENT0,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
    return name;
}

void blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1,
          GLbitfield mask, GLenum filter) {
    // The only blit that does not go to the window is a resolve.
    if (bound(GL_DRAW_FRAMEBUFFER_BINDING) != 0) {
        ++spy->resolves;
        if (renderbuffer_formats.at(color_attachment(GL_READ_FRAMEBUFFER)) !=
            texture_formats.at(color_attachment(GL_DRAW_FRAMEBUFFER)))
            ++spy->mismatched_resolves;
    }
    real<PFNGLBLITFRAMEBUFFERPROC>("glBlitFramebuffer")(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask,
                                                        filter);
}

render::Renderer::Function load(const char* name) {
    using Function = render::Renderer::Function;
    const std::string_view wanted = name;
    if (wanted == "glGetIntegerv") return reinterpret_cast<Function>(get_integer);
    if (wanted == "glTexImage2D") return reinterpret_cast<Function>(make_texture);
    if (wanted == "glDeleteTextures") return reinterpret_cast<Function>(delete_textures);
    if (wanted == "glRenderbufferStorageMultisample") return reinterpret_cast<Function>(make_renderbuffer);
    if (wanted == "glBlitFramebuffer") return reinterpret_cast<Function>(blit);
    return Window::loader()(name);
}

}  // namespace

GlSpy::GlSpy(int size_limit) : limit(size_limit) {
    spy = this;
}

render::Renderer::Loader GlSpy::loader() {
    return load;
}

render::Image GlSpy::window_pixels(glm::ivec2 size) {
    render::Image image{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

}  // namespace parlor::app
