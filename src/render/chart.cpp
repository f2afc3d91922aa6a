#include <algorithm>
#include <limits>

#include "cursus/render/standings.hpp"
#include "render/map/layout.hpp"
#include "render/map/signs.hpp"

namespace cursus::render {
namespace {

constexpr double plot_left = 28;
constexpr double plot_right = 232;
constexpr double plot_top = 14;
constexpr double name_spacing = 23;

struct Series {
  const Board::Faction* faction = nullptr;
  std::vector<int> scores;
};

class Chart {
 public:
  Chart(const host::History& history, std::size_t measure) : history_(history), measure_(measure) {
    for (const Board::Faction& faction : history.boards.back()->factions) {
      Series& line = series_.emplace_back(Series{&faction});
      for (const auto& board : history.boards) {
        const Board::Faction* then = faction_of(*board, faction.seat);
        line.scores.push_back(then == nullptr ? 0 : then->scores.at(measure));
        least_ = std::min(least_, line.scores.back());
        most_ = std::max(most_, line.scores.back());
      }
    }
    std::ranges::stable_sort(series_, std::ranges::greater(),
                             [](const Series& line) { return line.scores.back(); });
    bottom_ = plot_top + std::max(200.0, name_spacing * static_cast<double>(series_.size()));
    choose_scale();
  }

  std::string draw(std::string_view reader) {
    svg_.add(R"(<svg class="chart" viewBox="0 0 380 {}" role="img" aria-label="{} {}. The figures follow." )"
             R"(font-size="13" fill="currentColor">)",
             bottom_ + 30, xml(history_.boards.back()->measures.at(measure_)),
             history_.stride == 1 ? "after each turn" : "over the turns");
    draw_axes();
    const std::vector<double> heights = name_heights();
    for (const bool own : {false, true}) {
      for (std::size_t i = series_.size(); i-- > 0;) {
        if ((series_[i].faction->seat == reader) == own) draw_line(i, heights[i], own);
      }
    }
    svg_.add("</svg>");
    return svg_.take();
  }

 private:
  /// At most five steps of 1, 2 or 5 times a power of ten.
  void choose_scale() {
    least_ = std::min(least_, most_);
    for (int round = 0; (most_ - least_) > 5 * tick_; ++round)
      tick_ = round % 3 == 1 ? tick_ * 5 / 2 : tick_ * 2;
    least_ = (least_ < 0 ? least_ - tick_ : std::max(least_ - 1, 0)) / tick_ * tick_;
    most_ = (most_ / tick_ + 1) * tick_;
  }

  [[nodiscard]] double height_of(int score) const {
    return bottom_ - (bottom_ - plot_top) * (score - least_) / (most_ - least_);
  }

  [[nodiscard]] double position_of(std::size_t step) const {
    const auto turns_by = [&](std::size_t at) {
      return static_cast<double>(history_.stride == 1 ? at : history_.numbers.at(at));
    };
    return plot_left +
           (plot_right - plot_left) * turns_by(step) / std::max(turns_by(history_.boards.size() - 1), 1.0);
  }

  void draw_axes() {
    for (int score = least_; score <= most_; score += tick_) {
      svg_.add(R"(<path d="M{} {:.0f}H{}" stroke="currentColor" opacity=".18"/>)", plot_left,
               height_of(score), plot_right);
      svg_.add(R"(<text x="{}" y="{:.0f}" text-anchor="end">{}</text>)", plot_left - 6, height_of(score) + 4,
               score);
    }
    std::string ticks;
    for (std::size_t step = 0; step < history_.boards.size(); ++step)
      ticks += fmt::format("M{:.0f} {}v5", position_of(step), bottom_);
    svg_.path(ticks, R"(stroke="currentColor" opacity=".5")");
    svg_.add(R"(<text x="{}" y="{}">Start</text>)", plot_left, bottom_ + 21);
    svg_.add(R"(<text x="{}" y="{}" text-anchor="end">{}</text>)", plot_right, bottom_ + 21,
             xml(history_.steps.back().title));
  }

  /// Beside each line's end, pushed down and then up until no two meet.
  [[nodiscard]] std::vector<double> name_heights() const {
    std::vector<double> heights;
    for (const Series& line : series_) {
      const double wish = height_of(line.scores.back()) - name_spacing / 2;
      heights.push_back(std::max(wish, heights.empty() ? plot_top : heights.back() + name_spacing));
    }
    double floor = bottom_;
    for (std::size_t i = heights.size(); i-- > 0;) {
      heights[i] = std::min(heights[i], floor);
      floor = heights[i] - name_spacing;
    }
    return heights;
  }

  void draw_line(std::size_t rank, double name_height, bool own) {
    const auto& [faction, scores] = series_[rank];
    // Equal scores run side by side, and not one on top of another.
    const double aside = 1.6 * (static_cast<double>(rank) - static_cast<double>(series_.size() - 1) / 2);
    std::string path;
    for (std::size_t step = 0; step < scores.size(); ++step)
      path += fmt::format("{}{:.0f} {:.1f}", step == 0 ? 'M' : 'L', position_of(step),
                          height_of(scores[step]) + aside);
    const double width = own ? 4 : 2;
    svg_.add(R"(<g class="series" fill="none" stroke-linejoin="round">)");
    svg_.path(path, fmt::format(R"(stroke="currentColor" opacity=".45" stroke-width="{}")", width + 1.2));
    svg_.path(path, fmt::format(R"(stroke="{}" stroke-width="{}")", xml(faction->colour), width));
    svg_.add(R"(<path d="M{} {:.1f}L{} {:.0f}" stroke="currentColor" stroke-dasharray="1 2"/>)", plot_right,
             height_of(scores.back()) + aside, plot_right + 16, name_height);
    svg_.add(
        R"x(<g transform="translate({} {:.0f})"><rect x="-9" y="-9" width="18" height="18" rx="3" fill="{}" )x"
        R"(stroke="currentColor"/><path d="{}" fill="{}"/><text x="14" y="4" fill="currentColor"{}>{}</text></g></g>)",
        plot_right + 25, name_height, xml(faction->colour), emblem_path(*faction),
        legible_on(faction->colour), own ? R"( font-weight="bold")" : "", xml(faction->name));
  }

  const host::History& history_;
  std::size_t measure_;
  std::vector<Series> series_;
  int least_ = std::numeric_limits<int>::max();
  int most_ = 0;
  int tick_ = 1;
  double bottom_ = 0;
  Svg svg_;
};

}  // namespace

std::string chart_svg(const host::History& history, std::size_t measure, std::string_view reader) {
  return Chart(history, measure).draw(reader);
}

}  // namespace cursus::render
