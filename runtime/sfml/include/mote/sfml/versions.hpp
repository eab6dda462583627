// All that SFML 2 and 3 spell differently and Mote needs. The adapter, the window and the examples
// build with either through this. A game that is written for one of them has no need of it.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>
#include <cstdint>
#include <optional>

namespace mote::sfml {

// An sf::Event.
struct Input {
    enum Kind : std::uint8_t {
        Closed,
        FocusLost,
        TextEntered,
        KeyPressed,
        KeyReleased,
        WheelTurned,
        ButtonPressed,
        ButtonReleased,
        PointerMoved,
        PointerLeft,
        Other,
    };

    Kind kind = Other;
    sf::Vector2i pointer{};  // of a button or a move
    sf::Mouse::Button button{};
    float turns = 0;  // of the vertical wheel
    std::uint32_t character = 0;
    sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
    bool alt = false, control = false, shift = false, system = false;

    template <class KeyEvent>
    static Input of_key(Kind which, const KeyEvent& e) {
        return {which, {}, {}, 0, 0, e.code, e.alt, e.control, e.shift, e.system};
    }
    template <class WheelEvent>
    static Input of_wheel(const WheelEvent& e) {
        const bool is_vertical = e.wheel == sf::Mouse::Wheel{};
        return {WheelTurned, {}, {}, is_vertical ? e.delta : 0};
    }
};

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode video_mode(unsigned width, unsigned height) {
    return sf::VideoMode({width, height});
}

inline sf::Vector2u desktop_size() { return sf::VideoMode::getDesktopMode().size; }

inline void open(sf::Window& window, sf::VideoMode mode, const sf::String& title,
                 const sf::ContextSettings& settings) {
    window.create(mode, title, sf::State::Windowed, settings);
}

// The default states, with the stencil mode of these.
inline sf::RenderStates with_stencil_of(const sf::RenderStates& states) {
    return states.stencilMode;
}
inline bool draws_only_stencil(const sf::RenderStates& states) {
    return states.stencilMode.stencilOnly;
}

// Of an sf::Texture or an sf::RenderTexture.
template <class Picture>
bool resize(Picture& picture, unsigned width, unsigned height) {
    return picture.resize({width, height});
}

inline std::optional<Input> next_input(sf::Window& window) {
    using Event = sf::Event;
    const std::optional<Event> event = window.pollEvent();
    if (!event) return std::nullopt;
    if (event->is<Event::Closed>()) return Input{Input::Closed};
    if (event->is<Event::FocusLost>()) return Input{Input::FocusLost};
    if (event->is<Event::MouseLeft>()) return Input{Input::PointerLeft};
    if (const auto* e = event->getIf<Event::TextEntered>())
        return Input{.kind = Input::TextEntered, .character = e->unicode};
    if (const auto* e = event->getIf<Event::KeyPressed>())
        return Input::of_key(Input::KeyPressed, *e);
    if (const auto* e = event->getIf<Event::KeyReleased>())
        return Input::of_key(Input::KeyReleased, *e);
    if (const auto* e = event->getIf<Event::MouseWheelScrolled>()) return Input::of_wheel(*e);
    if (const auto* e = event->getIf<Event::MouseButtonPressed>())
        return Input{Input::ButtonPressed, e->position, e->button};
    if (const auto* e = event->getIf<Event::MouseButtonReleased>())
        return Input{Input::ButtonReleased, e->position, e->button};
    if (const auto* e = event->getIf<Event::MouseMoved>())
        return Input{Input::PointerMoved, e->position};
    return Input{};
}

#else

inline sf::VideoMode video_mode(unsigned width, unsigned height) { return {width, height}; }

inline sf::Vector2u desktop_size() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

inline void open(sf::Window& window, sf::VideoMode mode, const sf::String& title,
                 const sf::ContextSettings& settings) {
    window.create(mode, title, sf::Style::Default, settings);
}

inline sf::RenderStates with_stencil_of(const sf::RenderStates& /*states*/) { return {}; }
inline bool draws_only_stencil(const sf::RenderStates& /*states*/) { return false; }

template <class Picture>
bool resize(Picture& picture, unsigned width, unsigned height) {
    return picture.create(width, height);
}

inline std::optional<Input> next_input(sf::Window& window) {
    using Event = sf::Event;
    Event e{};
    if (!window.pollEvent(e)) return std::nullopt;
    const auto of_button = [&e](Input::Kind kind) {
        return Input{kind, {e.mouseButton.x, e.mouseButton.y}, e.mouseButton.button};
    };
    switch (e.type) {
        case Event::Closed: return Input{Input::Closed};
        case Event::LostFocus: return Input{Input::FocusLost};
        case Event::MouseLeft: return Input{Input::PointerLeft};
        case Event::TextEntered:
            return Input{.kind = Input::TextEntered, .character = e.text.unicode};
        case Event::KeyPressed: return Input::of_key(Input::KeyPressed, e.key);
        case Event::KeyReleased: return Input::of_key(Input::KeyReleased, e.key);
        case Event::MouseWheelScrolled: return Input::of_wheel(e.mouseWheelScroll);
        case Event::MouseButtonPressed: return of_button(Input::ButtonPressed);
        case Event::MouseButtonReleased: return of_button(Input::ButtonReleased);
        case Event::MouseMoved: return Input{Input::PointerMoved, {e.mouseMove.x, e.mouseMove.y}};
        default: return Input{};
    }
}

#endif

}  // namespace mote::sfml
