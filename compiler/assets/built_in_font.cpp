// A bold font of round strokes, on a grid of 5 x 7. Small letters are small capitals.
#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <string_view>

#include "compiler/assets/font.hpp"
#include "compiler/assets/painting.hpp"

namespace mote::compiler {
namespace {

// Of ASCII without its small letters. Each word is a line through points: an x and a y, from the
// top.
// clang-format off
constexpr auto strokes = std::to_array<std::string_view>({
    "", "0003 0606", "0001 2021", "1016 3036 0242 0444",  // space ! " #
    "4111021333443505 2026", "4006 0001 4546", "46121120310405162644", "0001",  // $ % & '
    "10010516", "00111506", "2125 0244 0442", "2125 0343",  // ( ) * +
    "1506", "0333", "0606", "3006",  // , - . /
    "103041453616050110", "112026 1636", "0110304142050646", "011030414233 23334445361605",  // 0 1 2 3
    "3630030444", "400002324345361605", "30100105163645443303", "0040411516",  // 4 5 6 7
    "1302011030414233 133344453616050413", "16364541301001021343", "0202 0505", "1212 1506",  // 8 9 : ;
    "310335", "0242 0444", "013305", "011030414223 2626",  // < = > ?
    "3424132232344441301001051636", "060110304146 0444", "0333424130000636454433", "4130100105163645",  // @ A B C
    "00063645413000", "40000646 0333", "400006 0333", "41301001051636454323",  // D E F G
    "0006 4046 0343", "0020 1016 0626", "404536160504", "0006 402303 2346",  // H I J K
    "000646", "0600234046", "06004640", "103041453616050110",  // L M N O
    "06003041423303", "103041442616050110 2446", "06003041423303 2346", "413010010213334445361605",  // P Q R S
    "0040 2026", "000516364540", "0003264340", "0006234640",  // T U V W
    "0046 4006", "002340 2326", "00400646", "10000616",  // X Y Z [
    "0036", "00101606", "022042", "0646",  // backslash ] ^ _
    "0011", "20111203141526", "0006", "00111223141506",  // ` { | }
    "03123443",  // ~
});
// clang-format on
static_assert(strokes.size() == 95 - 26);

constexpr double pen_radius = 0.6;  // on the grid
constexpr double grid_step = Font::capital / (6 + 2 * pen_radius);

class StrokeFont final : public Font {
public:
    std::optional<Glyph> draw(char32_t character) const override {
        if (character < U' ' || character > U'~') return std::nullopt;
        const bool is_small = character >= U'a' && character <= U'z';
        const std::string_view path = strokes[character - U' ' -
                                              (is_small           ? 32
                                               : character > U'z' ? 26
                                                                  : 0)];
        const double scale = is_small ? 0.74 : 1;
        const auto point = [&](std::size_t i) {
            return glm::dvec2((path[i] - '0') * scale + 1,
                              (path[i + 1] - '6') * scale - pen_radius) *
                   grid_step;
        };

        std::vector<std::array<glm::dvec2, 2>> lines;
        double right = character >= U'0' && character <= U'9' ? 5 * grid_step
                       : path.empty()                         ? 2 * grid_step
                                                              : 0;
        for (std::size_t i = 0; i + 3 < path.size(); i += path[i + 2] == ' ' ? 3U : 2U) {
            if (path[i + 2] == ' ') continue;
            lines.push_back({point(i), point(i + 2)});
            right = std::max({right, point(i).x, point(i + 2).x});
        }
        Glyph glyph{right + grid_step,
                    {0, -capital - 1},
                    {static_cast<int>(right + grid_step), capital + 2}};
        for (int y = 0; y < glyph.size.y; ++y) {
            for (int x = 0; x < glyph.size.x; ++x) {
                const glm::dvec2 at = glm::dvec2(glyph.corner + glm::ivec2(x, y)) + 0.5;
                double nearest = capital;
                for (const auto& [from, to] : lines) {
                    const double share =
                        painting::saturate(glm::dot(at - from, to - from) /
                                           std::max(glm::dot(to - from, to - from), 1e-9));
                    nearest = std::min(nearest, glm::distance(at, from + (to - from) * share));
                }
                glyph.ink.push_back(static_cast<std::uint8_t>(
                    std::lround(255 * painting::saturate(pen_radius * grid_step - nearest + 0.5))));
            }
        }
        return glyph;
    }
};

}  // namespace

std::unique_ptr<Font> built_in_font() { return std::make_unique<StrokeFont>(); }

}  // namespace mote::compiler
