#include "lang/values/path_syntax.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"

namespace mote::lang {
namespace {

using Point = glm::dvec2;

constexpr int pieces_of_a_curve = 32;
constexpr std::size_t most_points = 200'000;

// Adds the points after `from` on an arc of the unit circle, by halving it. `turn` is 1 from +x
// towards +y, or -1.
void trace_unit_arc(Point from, Point to, double turn, int halvings, std::vector<Point>& points) {
    if (halvings == 0) return points.push_back(to);
    const Point middle = glm::normalize(Point(to.y - from.y, from.x - to.x)) * turn;
    trace_unit_arc(from, middle, turn, halvings - 1, points);
    trace_unit_arc(middle, to, turn, halvings - 1, points);
}

Point rotated(Point p, Point direction) {
    return {p.x * direction.x - p.y * direction.y, p.x * direction.y + p.y * direction.x};
}

class PathReader {
public:
    PathReader(Slice text, Diagnostics& diagnostics)
        : rest_(text.trimmed()), diagnostics_(diagnostics) {}

    std::optional<Path> read() && {
        if (rest_[0] == 'F') {
            skip(1);
            path_.non_zero = flag("the fill rule");
        }
        if (!rest_.empty() && to_lower(rest_[0]) != 'm') fail("a path must begin with M");
        while (!rest_.empty()) read_command();
        return failed_ ? std::nullopt : std::optional(std::move(path_));
    }

private:
    void read_command() {
        char command = to_lower(rest_[0]);
        if (std::string_view("mlhvcsqtaz").find(command) == std::string_view::npos) {
            return fail("expected a path command: M, L, H, V, C, S, Q, T, A or Z");
        }
        relative_ = rest_[0] == command;
        skip(1);
        may_have_comma_ = false;
        do {
            read_arguments(command);
            last_command_ = command;
            if (command == 'm') command = 'l';
            if (points_ > most_points)
                fail(fmt::format("a path may have at most {} straight pieces", most_points),
                     Code::Limit);
        } while (command != 'z' && (rest_[0] == ',' || scan_number(rest_.view())));
    }

    void read_arguments(char command) {
        switch (command) {
            case 'm':
                here_ = point();
                path_.figures.push_back({{here_}});
                break;
            case 'l': line_to(point()); break;
            case 'h': line_to({number() + origin().x, here_.y}); break;
            case 'v': line_to({here_.x, number() + origin().y}); break;
            case 'c': cubic(point()); break;
            case 's': cubic(mirrored_control("cs")); break;
            case 'q': quadratic(point()); break;
            case 't': quadratic(mirrored_control("qt")); break;
            case 'a': arc(); break;
            default:
                path_.figures.back().closed = true;
                here_ = path_.figures.back().points.front();
        }
    }

    Point mirrored_control(std::string_view after) const {
        return after.find(last_command_) != std::string_view::npos ? 2.0 * here_ - control_ : here_;
    }

    void line_to(Point end) {
        if (path_.figures.back().closed) path_.figures.push_back({{here_}});
        path_.figures.back().points.push_back(here_ = end);
        ++points_;
    }

    void cubic(Point first) {
        control_ = point();
        trace_bezier(first, control_, point());
    }

    void quadratic(Point control) {
        control_ = control;
        const Point end = point();
        trace_bezier((here_ + 2.0 * control) / 3.0, (end + 2.0 * control) / 3.0, end);
    }

    void trace_bezier(Point first, Point second, Point end) {
        const Point start = here_;
        for (int i = 1; i <= pieces_of_a_curve; ++i) {
            const double t = static_cast<double>(i) / pieces_of_a_curve;
            const double s = 1 - t;
            line_to(s * s * s * start + 3 * s * s * t * first + 3 * s * t * t * second +
                    t * t * t * end);
        }
    }

    void arc() {
        Point radii{std::fabs(number()), std::fabs(number())};
        const double tilt = number() * std::numbers::pi / 180;
        const bool large = flag("the large-arc flag");
        const bool clockwise = flag("the sweep flag");
        const Point end = point();
        const Point middle = (here_ + end) / 2.0;

        // In the frame in which the ellipse is the unit circle, the chord runs from -half to half.
        const Point axis(std::cos(tilt), std::sin(tilt));
        Point half = rotated(end - middle, {axis.x, -axis.y}) / radii;
        const double reach = glm::length(half);
        if (!(reach > 1e-9 && reach < 1e9)) return line_to(end);
        if (reach > 1) {
            radii *= reach;
            half /= reach;
        }
        const double depth = std::sqrt(std::fmax(1 - reach * reach, 0));
        const Point centre =
            glm::normalize(Point(-half.y, half.x)) * (large == clockwise ? -depth : depth);

        std::vector<Point> points;
        trace_unit_arc(-half - centre, half - centre, clockwise ? 1 : -1, large ? 7 : 6, points);
        points.pop_back();
        for (const Point p : points) line_to(middle + rotated((p + centre) * radii, axis));
        line_to(end);
    }

    Point origin() const { return relative_ ? here_ : Point(0); }
    Point point() { return origin() + Point{number(), number()}; }

    double number() {
        skip_comma();
        const auto found = scan_number(rest_.view());
        if (!found || std::fabs(found->value) > 1e9) {
            fail(found ? "this number is too large for a path" : "expected a number");
            return 0;
        }
        skip(found->length);
        return found->value;
    }

    bool flag(std::string_view what) {
        skip_comma();
        const char digit = rest_[0];
        if (digit != '0' && digit != '1') fail(fmt::format("expected 0 or 1 for {}", what));
        skip(1);
        return digit == '1';
    }

    void skip_comma() {
        if (may_have_comma_ && rest_[0] == ',') skip(1);
        may_have_comma_ = true;
    }

    void skip(std::size_t count) { rest_ = rest_.from(count).trimmed(); }

    void fail(std::string message, Code code = Code::Syntax) {
        if (!failed_) diagnostics_.report(code, rest_.first(1).span(), std::move(message));
        failed_ = true;
        skip(rest_.size());
    }

    Slice rest_;
    Diagnostics& diagnostics_;
    Path path_;
    Point here_{0}, control_{0};
    std::size_t points_ = 0;
    char last_command_ = 'm';
    bool relative_ = false;
    bool may_have_comma_ = false;
    bool failed_ = false;
};

}  // namespace

std::optional<Path> read_path(Slice text, Diagnostics& diagnostics) {
    return PathReader(text, diagnostics).read();
}

}  // namespace mote::lang
