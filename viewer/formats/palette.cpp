#include "viewer/formats/palette.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>

namespace mote::viewer {
namespace {

// A space in which distance is nearer to what the eye sees: it minds green most and blue least.
constexpr glm::vec3 channel_weights{0.8F, 1.0F, 0.6F};

glm::vec3 to_shade(Color color) { return glm::vec3(color.r, color.g, color.b) * channel_weights; }

Color from_shade(glm::vec3 shade) {
    const auto level = [&shade](int axis) {
        return static_cast<std::uint8_t>(std::lround(shade[axis] / channel_weights[axis]));
    };
    return {level(0), level(1), level(2), 255};
}

float squared_length(glm::vec3 v) { return glm::dot(v, v); }

std::size_t nearest_shade(std::span<const glm::vec3> shades, glm::vec3 wanted) {
    std::size_t best = 0;
    float least = HUGE_VALF;
    for (std::size_t i = 0; i < shades.size(); ++i) {
        if (const float distance = squared_length(shades[i] - wanted); distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

struct Swatch {
    glm::vec3 shade;
    double weight;
};

struct Moments {
    double weight = 0;
    glm::dvec3 sum{0}, squares{0};

    void add(const Swatch& swatch) {
        const glm::dvec3 shade(swatch.shade);
        weight += swatch.weight;
        sum += swatch.weight * shade;
        squares += swatch.weight * shade * shade;
    }
    glm::vec3 mean() const { return sum / weight; }
    glm::dvec3 squared_error() const { return squares - sum * sum / weight; }
};

// Swatches that one colour stands for.
struct Cluster {
    std::span<Swatch> swatches;
    glm::vec3 mean{0};
    int widest_axis = 0;
    double error = 0;  // along that axis

    explicit Cluster(std::span<Swatch> members) : swatches(members) {
        Moments moments;
        for (const Swatch& swatch : swatches) moments.add(swatch);
        mean = moments.mean();
        const glm::dvec3 errors = moments.squared_error();
        for (int axis = 1; axis < 3; ++axis) {
            if (errors[axis] > errors[widest_axis]) widest_axis = axis;
        }
        if (swatches.size() > 1) error = errors[widest_axis];
    }
};

// Cuts the worst cluster in two at its mean, again and again.
std::vector<glm::vec3> split_into(std::size_t count, std::span<Swatch> swatches) {
    std::vector<Cluster> clusters{Cluster(swatches)};
    while (clusters.size() < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error <= 0) break;
        const std::span<Swatch> all = worst.swatches;
        const auto middle = std::partition(all.begin(), all.end(), [&worst](const Swatch& swatch) {
            return swatch.shade[worst.widest_axis] < worst.mean[worst.widest_axis];
        });
        if (middle == all.begin() || middle == all.end()) {
            worst.error = 0;  // it was rounding
            continue;
        }
        worst = Cluster({all.begin(), middle});
        clusters.emplace_back(std::span(middle, all.end()));
    }
    std::vector<glm::vec3> means(clusters.size());
    std::ranges::transform(clusters, means.begin(), &Cluster::mean);
    return means;
}

// A round of k-means: each shade moves to the middle of the swatches that are nearest to it.
void recentre(std::span<glm::vec3> shades, std::span<const Swatch> swatches) {
    std::vector<Moments> moments(shades.size());
    for (const Swatch& swatch : swatches) moments[nearest_shade(shades, swatch.shade)].add(swatch);
    for (std::size_t i = 0; i < shades.size(); ++i) {
        if (moments[i].weight > 0) shades[i] = moments[i].mean();
    }
}

}  // namespace

void Histogram::add(Color color) {
    Cell& cell = cells_[(color.r / 4U * 64 + color.g / 4U) * 64 + color.b / 4U];
    cell.sums[0] += color.r;
    cell.sums[1] += color.g;
    cell.sums[2] += color.b;
    ++cell.count;
}

std::vector<Color> Histogram::choose_palette(std::size_t count) const {
    std::vector<Swatch> swatches;
    for (const Cell& cell : cells_) {
        if (cell.count == 0) continue;
        const auto pixels = static_cast<double>(cell.count);
        const glm::vec3 mean = glm::dvec3(cell.sums[0], cell.sums[1], cell.sums[2]) / pixels;
        swatches.push_back({mean * channel_weights, std::pow(pixels, 0.75)});
    }
    if (swatches.empty()) return {};
    std::vector<glm::vec3> shades = split_into(count, swatches);
    for (int round = 0; round < 8; ++round) recentre(shades, swatches);
    std::vector<Color> palette(shades.size());
    std::ranges::transform(shades, palette.begin(), from_shade);
    return palette;
}

// Bayer's matrix: the bits of x ^ y and of y, interleaved and reversed.
unsigned dither_threshold(unsigned x, unsigned y) {
    unsigned threshold = 0;
    for (unsigned bit = 0; bit < 3; ++bit)
        threshold = threshold << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return threshold;
}

std::uint8_t Ditherer::index_at(Color color, unsigned x, unsigned y) {
    color.a = 255;
    constexpr std::uint32_t golden_ratio = 0x9E37'79B1;
    Mixture& mixture =
        cache_[std::bit_cast<std::uint32_t>(color) * golden_ratio >> (32 - cache_bits)];
    if (mixture.color != color) mixture = mix(color);
    return dither_threshold(x, y) < mixture.others_share ? mixture.other : mixture.nearest;
}

// The best pair misses the colour by little on average, and is not so far apart that it shows as
// grain.
Ditherer::Mixture Ditherer::mix(Color color) const {
    constexpr float grain_weight = 0.15F;
    const glm::vec3 wanted = to_shade(color);
    std::array<glm::vec3, 256> storage;
    const std::span shades = std::span(storage).first(palette_.size());
    std::ranges::transform(palette_, shades.begin(), to_shade);

    const std::size_t nearest = nearest_shade(shades, wanted);
    const glm::vec3 missing = wanted - shades[nearest];
    Mixture best{color, static_cast<std::uint8_t>(nearest), 0, 0};
    float least = squared_length(missing);
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const glm::vec3 step = shades[i] - shades[nearest];
        const float along = glm::dot(missing, step);
        if (along <= 0) continue;
        const float share = along / squared_length(step);
        const float cost = squared_length(missing - share * step) +
                           grain_weight * share * (1 - share) * squared_length(step);
        if (cost >= least) continue;
        least = cost;
        best.other = static_cast<std::uint8_t>(i);
        best.others_share = static_cast<std::uint8_t>(std::lround(share * 64));
    }
    return best;
}

}  // namespace mote::viewer
