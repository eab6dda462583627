// A look's images as the one texture that its particles choose their frames from.
#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/assets/atlas.hpp"

namespace mote::compiler {

struct FlipbookRequest {
    std::vector<lang::ImageName> images;  // with an atlas, none means the one that it names
    std::optional<lang::Grid> grid{};
    std::optional<lang::Text> atlas{}, animation{};
    Filter filter = Filter::Smooth;
    lang::Span place{};
};

struct Flipbook {
    std::uint32_t texture = 0;
    lang::Grid grid{1, 1};
    std::vector<double> firsts{0}, counts{1};  // of each image's frames
    std::vector<double> aspects{};             // width over height: each frame's, or one for all
    std::vector<double> seconds{};             // of each of an image's frames, if an atlas says
};

class Flipbooks {
public:
    Flipbooks(Assets& assets, Files& files, lang::Diagnostics& diagnostics)
        : assets_(assets), files_(files), diagnostics_(diagnostics) {}

    // Null once it has reported why not.
    const Flipbook* make(const FlipbookRequest& request);
    // One picture: of a built-in flipbook, a frame from its middle.
    std::optional<std::uint32_t> still(const lang::ImageName& name);

private:
    std::string key_of(const FlipbookRequest& request);
    std::optional<Flipbook> as_it_is(const FlipbookRequest& request);
    std::optional<Flipbook> repack(const FlipbookRequest& request);
    std::optional<std::vector<Atlas::Frame>> frames_played(const Atlas& atlas,
                                                           const FlipbookRequest& request);
    bool lie_within(const Image& image, std::span<const Atlas::Frame> frames,
                    const lang::Text& atlas);
    const Atlas* read_atlas(const lang::Text& path);
    std::optional<Flipbook> pack(Flipbook book, std::span<const SheetFrame> frames,
                                 const FlipbookRequest& request);

    Assets& assets_;
    Files& files_;
    lang::Diagnostics& diagnostics_;
    std::map<std::string, std::optional<Flipbook>> made_;
    std::map<std::filesystem::path, std::optional<Atlas>> atlases_;
    std::map<lang::Sprite, std::optional<std::uint32_t>> stills_;
};

}  // namespace mote::compiler
