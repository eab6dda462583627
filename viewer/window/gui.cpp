#include "viewer/window/gui.hpp"

#include <imgui_impl_opengl3.h>

#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <type_traits>

#include "system/desktop.hpp"
#include "system/paths.hpp"
#include "viewer/window/theme.hpp"

namespace mote::viewer {
namespace {

using Key = sf::Keyboard::Key;

// Those that editing a number or a path needs.
constexpr std::array<std::pair<Key, ImGuiKey>, 13> editing_keys{{
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Z, ImGuiKey_Z},
}};

#if IMGUI_VERSION_NUM >= 18900
void send_pointer(ImGuiIO& io, ImVec2 place) { io.AddMousePosEvent(place.x, place.y); }
void send_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void send_wheel(ImGuiIO& io, float turns) { io.AddMouseWheelEvent(0, turns); }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void send_control(ImGuiIO& io, bool down) { io.AddKeyEvent(ImGuiMod_Ctrl, down); }
void send_shift(ImGuiIO& io, bool down) { io.AddKeyEvent(ImGuiMod_Shift, down); }
#else
void send_pointer(ImGuiIO& io, ImVec2 place) { io.MousePos = place; }
void send_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void send_wheel(ImGuiIO& io, float turns) { io.MouseWheel += turns; }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}
void send_control(ImGuiIO& io, bool down) { io.KeyCtrl = down; }
void send_shift(ImGuiIO& io, bool down) { io.KeyShift = down; }
#endif

void connect_clipboard() {
    const auto read = [](auto* /*context*/) -> const char* {
        static std::string text;
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return text.assign(bytes.begin(), bytes.end()).c_str();
    };
    const auto write = [](auto* /*context*/, const char* text) {
        const std::string_view bytes = text;
        sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

// A pointer in old versions, and a number in new ones.
template <class Id = ImTextureID>
Id texture_id(std::uintptr_t handle) {
    if constexpr (std::is_pointer_v<Id>) {
        return reinterpret_cast<Id>(handle);  // NOLINT(performance-no-int-to-ptr)
    } else {
        return static_cast<Id>(handle);
    }
}

// The system's where it has it, or else ImGui's own.
void add_font(const std::filesystem::path& file, float pixels) {
    static constexpr std::array<ImWchar, 5> latin_to_cyrillic{0x20, 0x52F, 0x2010, 0x2027, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    if (std::error_code missing; is_regular_file(file, missing)) {
        fonts.AddFontFromFileTTF(to_text(file).c_str(), pixels, nullptr, latin_to_cyrillic.data());
    } else {
        fonts.AddFontDefault(&config);
    }
}

}  // namespace

Gui::Gui(float scale) : scale_(scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    // In the order of Face.
    for (const std::filesystem::path& file : system::interface_fonts())
        add_font(file, std::round(15 * scale));
    connect_clipboard();
    apply_theme(scale);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::feed(const sfml::Input& input) {
    using sfml::Input;
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 pointer = to_gui(glm::vec2(input.pointer.x, input.pointer.y));
    switch (input.kind) {
        case Input::PointerMoved: return send_pointer(io, pointer);
        case Input::PointerLeft:
            if (!ImGui::IsAnyMouseDown()) send_pointer(io, {-FLT_MAX, -FLT_MAX});
            return;
        case Input::ButtonPressed:
        case Input::ButtonReleased:
            send_pointer(io, pointer);
            return send_button(io, static_cast<int>(input.button),
                               input.kind == Input::ButtonPressed);
        case Input::WheelTurned: return send_wheel(io, input.turns);
        case Input::TextEntered:
            if (input.character >= ' ' && input.character != 0x7F)
                io.AddInputCharacter(input.character);
            return;
        case Input::KeyPressed:
        case Input::KeyReleased: {
            // An event has the modifiers as they were before it.
            const bool down = input.kind == Input::KeyPressed;
            const Key key = input.key;
            send_control(io, key == Key::LControl || key == Key::RControl ? down : input.control);
            send_shift(io, key == Key::LShift || key == Key::RShift ? down : input.shift);
            for (const auto& [own, theirs] : editing_keys) {
                if (own == key) send_key(io, theirs, down);
            }
            return;
        }
        case Input::FocusLost:
            send_control(io, false);
            send_shift(io, false);
            for (const auto& key : editing_keys) send_key(io, key.second, false);
            return;
        default: return;
    }
}

void Gui::begin_frame(glm::vec2 size, float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_gui(size);
    io.DeltaTime = std::max(seconds, 1e-4F);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

InFace::InFace(Face face) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, 0);
#else
    ImGui::PushFont(font);
#endif
}

InFace::~InFace() { ImGui::PopFont(); }

void add_image(ImDrawList& list, unsigned texture, glm::vec2 low, glm::vec2 high, float rounding) {
    list.AddImageRounded(texture_id(texture), to_gui(low), to_gui(high), {0, 1}, {1, 0},
                         IM_COL32_WHITE, rounding);
}

}  // namespace mote::viewer
