#include "compiler/import/designer/texture.hpp"

#include <algorithm>

#include "compiler/assets/decoders/image.hpp"
#include "compiler/import/designer/embedded.hpp"
#include "system/paths.hpp"

namespace mote::compiler::designer {
namespace {

namespace fs = std::filesystem;

class TextureSearch {
public:
    TextureSearch(Fields& fields, Files& files)
        : fields_(fields),
          files_(files),
          name_(fields.find("textureFileName")),
          data_(fields.find("textureImageData")) {}

    std::optional<FoundTexture> run(Player player) && {
        const bool found =
            player == Player::Cocos ? try_file() || try_data() : try_data() || try_file();
        if (found && faults_.empty()) return found_;
        const Field* blamed = name_ != nullptr ? name_ : data_;
        fields_.diagnostics().report(
            lang::Code::TextureReplaced, blamed != nullptr ? blamed->name.span : fields_.root(),
            faults_.empty() ? "the file names no texture, and holds none" : faults_,
            found ? "the effect's other copy of it is used" : "the built-in sprite Glow stands in");
        return found_;
    }

private:
    // A name often has the folders of its author's project, and in any letter case, since the
    // editors run where that does not matter.
    bool try_file() {
        if (name_ == nullptr) return false;
        const std::string& written = name_->value.chars;
        const fs::path as_written = files_.resolve(written, name_->value.span);
        const fs::path beside =
            files_.resolve(written.substr(written.find_last_of("/\\") + 1), name_->name.span);
        std::string cause;
        for (const fs::path& candidate : {beside, as_written}) {
            const fs::path file = files_.in_any_case(candidate);
            const auto bytes = files_.read(file, largest_image_bytes);
            if (bytes) {
                files_.pin(name_->value.span, file);
                return accept(*bytes, name_->value.span,
                              fmt::format("the texture '{}'", to_text(file)));
            }
            if (cause.empty()) cause = bytes.error().message;
        }
        // A file that holds its image names it too, and needs no other.
        if (data_ == nullptr) add_fault(fmt::format("the texture '{}'", to_text(beside)), cause);
        if (const Status allowed = files_.check_inside_root(as_written);
            data_ == nullptr && !allowed && as_written != beside)
            add_fault(fmt::format("'{}'", to_text(as_written)), allowed.error().message);
        return false;
    }

    bool try_data() {
        if (data_ == nullptr) return false;
        constexpr std::string_view what = "the embedded texture";
        auto bytes = unpack_embedded(data_->value.chars);
        if (!bytes) add_fault(what, bytes.error().message);
        if (!bytes || !accept(*bytes, data_->value.span, what)) return false;
        files_.embed(data_->value.span, *std::move(bytes));
        return true;
    }

    bool accept(std::span<const std::byte> bytes, lang::Span named_at, std::string_view what) {
        const Result<Image> image = decode_image(bytes);
        if (!image) {
            add_fault(what, image.error().message);
            return false;
        }
        // Byte 25 of a PNG is its colour type.
        const bool is_gray_png = as_text(bytes).starts_with("\x89PNG") && bytes[25] == std::byte{4};
        found_ = {named_at, static_cast<double>(image->height) / image->width, is_gray_png};
        return true;
    }

    void add_fault(std::string_view what, std::string_view cause) {
        faults_ += fmt::format("{}cannot use {}: {}", faults_.empty() ? "" : "; ", what, cause);
    }

    Fields& fields_;
    Files& files_;
    const Field* name_;
    const Field* data_;
    std::optional<FoundTexture> found_;
    std::string faults_;
};

}  // namespace

std::optional<FoundTexture> find_texture(Fields& fields, Player player, Files& files) {
    return TextureSearch(fields, files).run(player);
}

}  // namespace mote::compiler::designer
