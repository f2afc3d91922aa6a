#pragma once

#include "cursus/core/study.hpp"

// One study, or two side by side, in the three forms that `cursus simulate` has.
namespace cursus::app {

Json findings_json(const std::vector<Study>& studies, const StudyPlan& plan);
std::string findings_table(const std::vector<Study>& studies, const StudyPlan& plan);
/// A whole page, which needs no other file.
std::string findings_page(const std::vector<Study>& studies, const StudyPlan& plan);

/// "12.5%", or with `is_share` false "1.25".
std::string figure_words(double value, bool is_share);
/// "12.5% (10.1% to 15.2%)"
std::string estimate_words(const Estimate& estimate, bool is_share);
/// "turn 4", or "none".
std::string first_battle_words(const Study& study, std::string_view seat);
/// How many games finished, and what else a reader of the figures should know.
std::string outcome_words(const Study& study, const StudyPlan& plan);
std::string verdict_words(const std::vector<Difference>& found);

}  // namespace cursus::app
