#include "viewer/window/gui.hpp"

#include <imgui_impl_opengl2.h>

#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <type_traits>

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

// DejaVu where the system has it, or else ImGui's own.
void add_font(const char* name, float pixels) {
    static constexpr std::array<ImWchar, 5> latin_to_cyrillic{0x20, 0x52F, 0x2010, 0x2027, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    for (const std::filesystem::path folder : {"truetype/dejavu", "dejavu", "TTF"}) {
        const std::filesystem::path file = "/usr/share/fonts" / folder / name;
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) continue;
        fonts.AddFontFromFileTTF(file.c_str(), pixels, nullptr, latin_to_cyrillic.data());
        return;
    }
    ImFontConfig config;
    config.SizePixels = pixels;
    fonts.AddFontDefault(&config);
}

}  // namespace

Gui::Gui(sf::RenderWindow& window, float scale) : window_(window), scale_(scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    // In the order of Face.
    for (const char* name : {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"})
        add_font(name, std::round(15 * scale));
    connect_clipboard();
    apply_theme(scale);
    ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
    window_.setActive();
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::feed(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto point_at = [&io](int x, int y) { send_pointer(io, to_gui(glm::vec2(x, y))); };
    switch (event.type) {
        case sf::Event::MouseMoved: return point_at(event.mouseMove.x, event.mouseMove.y);
        case sf::Event::MouseLeft:
            if (!ImGui::IsAnyMouseDown()) send_pointer(io, {-FLT_MAX, -FLT_MAX});
            return;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            point_at(event.mouseButton.x, event.mouseButton.y);
            return send_button(io, event.mouseButton.button,
                               event.type == sf::Event::MouseButtonPressed);
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
                send_wheel(io, event.mouseWheelScroll.delta);
            return;
        case sf::Event::TextEntered:
            if (event.text.unicode >= ' ' && event.text.unicode != 0x7F)
                io.AddInputCharacter(event.text.unicode);
            return;
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased: {
            // An event has the modifiers as they were before it.
            const bool down = event.type == sf::Event::KeyPressed;
            const Key code = event.key.code;
            send_control(io,
                         code == Key::LControl || code == Key::RControl ? down : event.key.control);
            send_shift(io, code == Key::LShift || code == Key::RShift ? down : event.key.shift);
            for (const auto& [own, theirs] : editing_keys) {
                if (own == code) send_key(io, theirs, down);
            }
            return;
        }
        case sf::Event::LostFocus:
            send_control(io, false);
            send_shift(io, false);
            for (const auto& key : editing_keys) send_key(io, key.second, false);
            return;
        default: return;
    }
}

void Gui::begin_frame(float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_gui(glm::vec2(window_.getSize().x, window_.getSize().y));
    io.DeltaTime = std::max(seconds, 1e-4F);
    window_.setActive();
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
}

// SFML leaves a texture matrix behind, and then trusts what it remembers of OpenGL's state.
void Gui::end_frame() {
    ImGui::Render();
    window_.resetGLStates();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    window_.resetGLStates();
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

void add_image(ImDrawList& list, const sf::Texture& texture, glm::vec2 low, glm::vec2 high,
               float rounding) {
    list.AddImageRounded(texture_id(texture.getNativeHandle()), to_gui(low), to_gui(high), {0, 1},
                         {1, 0}, IM_COL32_WHITE, rounding);
}

}  // namespace mote::viewer
