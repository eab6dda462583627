#include "walls.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <glm/gtc/type_ptr.hpp>
#include <utility>

namespace {

constexpr int boxes = 6;

// Each instance is a box, whose faces follow from the number of the vertex.
constexpr const char* vertex_shader = R"(#version 330 core
uniform mat4 to_clip;
out vec3 place;
flat out vec3 normal;
const vec3 centres[6] = vec3[](vec3(0, -0.1, 0), vec3(0, 0.15, 0), vec3(3, 1.1, 0), vec3(-2.4, 1, 1.8), vec3(0, 0.5, 2), vec3(-1, 1.3, -3));
const vec3 sizes[6] = vec3[](vec3(14, 0.2, 14), vec3(0.9, 0.3, 0.9), vec3(2.6, 2.2, 0.3), vec3(0.7, 2, 0.7), vec3(2.2, 1, 0.3), vec3(0.3, 2.6, 2));
void main() {
    int face = gl_VertexID / 6, corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    vec3 own = normal = vec3(0);
    normal[face % 3] = face < 3 ? 1 : -1;
    own[(face + 1) % 3] = (corner & 1) - 0.5;
    own[(face + 2) % 3] = (corner >> 1) - 0.5;
    place = centres[gl_InstanceID] + (own + normal / 2) * sizes[gl_InstanceID];
    gl_Position = to_clip * vec4(place, 1);
})";

constexpr const char* fragment_shader = R"(#version 330 core
in vec3 place;
flat in vec3 normal;
out vec4 colour;
void main() {
    vec3 cell = floor(place * 2 + 0.013);
    vec3 to_fire = vec3(0, 0.9, 0) - place;
    vec3 light = vec3(0.2, 0.23, 0.32) * (1 + 0.3 * normal.y + 0.15 * normal.x) +
                 vec3(1.4, 0.7, 0.3) * max(dot(normal, normalize(to_fire)), 0) / (1 + dot(to_fire, to_fire) / 2);
    colour = vec4(light * (0.62 + 0.08 * mod(cell.x + cell.y + cell.z, 2)), 1);
})";

}  // namespace

Walls::Walls() : program_(glCreateProgram()) {
    for (const auto& [stage, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex_shader},
          {GL_FRAGMENT_SHADER, fragment_shader}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
    }
    glLinkProgram(program_);
    glGenVertexArrays(1, &vertex_array_);
}

void Walls::draw(const glm::mat4& to_clip) const {
    glClearColor(0.03F, 0.04F, 0.08F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "to_clip"), 1, GL_FALSE,
                       glm::value_ptr(to_clip));
    glDrawArraysInstanced(GL_TRIANGLES, 0, 36, boxes);
}
