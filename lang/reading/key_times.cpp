#include "lang/reading/key_times.hpp"

#include <cmath>
#include "lang/vocabulary/colors.hpp"

namespace mote::lang {
namespace {

// Only literals have a distance. Paced keys between other values stay evenly spread.
double distance(const Term& a, const Term& b) {
    const auto* from = a.as<Term::Literal>();
    const auto* to = b.as<Term::Literal>();
    if (from == nullptr || to == nullptr) return NAN;
    double sum = 0;
    for (std::size_t i = 0; i < component_count(a.type); ++i) {
        const bool is_light = a.type == Type::Color && i < 3;
        sum += std::fabs(is_light ? to_linear(from->numbers[i]) - to_linear(to->numbers[i])
                                  : from->numbers[i] - to->numbers[i]);
    }
    return sum;
}

void place_between(CurveKey& key, const CurveKey& left, const CurveKey& right, double share) {
    key.share = left.share + (right.share - left.share) * share;
    key.seconds = left.seconds + (right.seconds - left.seconds) * share;
}

void spread_untimed(std::span<const KeyFrame> frames, std::span<CurveKey> keys) {
    std::size_t run_start = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const KeyTime time = frames[i].time;
        if (time.form == KeyTime::Share) {
            keys[i].share = time.value;
        } else if (time.form == KeyTime::Seconds) {
            keys[i].seconds = time.value;
        } else if (i + 1 == frames.size()) {
            keys[i].share = 1;
        } else if (i > 0 || time.form == KeyTime::Uniform) {
            continue;
        }
        const CurveKey left = run_start > 0 ? keys[run_start - 1] : CurveKey{};
        for (std::size_t j = run_start; j < i; ++j) {
            place_between(
                keys[j], left, keys[i],
                static_cast<double>(j - run_start + 1) / static_cast<double>(i - run_start + 1));
        }
        run_start = i + 1;
    }
}

void pace(std::span<const KeyFrame> frames, std::span<CurveKey> keys) {
    for (std::size_t left = 0; left + 1 < frames.size();) {
        std::size_t right = left + 1;
        std::vector<double> travelled{distance(frames[left].value, frames[right].value)};
        for (; right + 1 < frames.size() && frames[right].time.form == KeyTime::Paced; ++right) {
            travelled.push_back(travelled.back() +
                                distance(frames[right].value, frames[right + 1].value));
        }
        for (std::size_t i = left + 1; i < right && travelled.back() > 0; ++i) {
            place_between(keys[i], keys[left], keys[right],
                          travelled[i - left - 1] / travelled.back());
        }
        left = right;
    }
}

}  // namespace

Term resolve_key_frames(std::vector<KeyFrame> frames, Type type, Span span) {
    std::vector<CurveKey> keys(frames.size());
    spread_untimed(frames, keys);
    pace(frames, keys);
    Term curve{{}, type, span};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        keys[i].easing = frames[i].easing;
        curve.operands.push_back(std::move(frames[i].value));
    }
    curve.form = Term::Curve{std::move(keys)};
    return curve;
}

}  // namespace mote::lang
