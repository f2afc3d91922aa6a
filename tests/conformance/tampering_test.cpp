#include <algorithm>
#include <cstdlib>
#include <regex>

#include "conformance/suite.hpp"
#include "support/exports.hpp"
#include "support/forgery.hpp"

namespace cursus::conformance {
namespace {

/// A few, evenly spread. With CURSUS_TAMPER=all in the environment, every one.
std::vector<std::string> sample_of(std::vector<std::string> pointers, const char* pattern) {
  constexpr std::size_t few = 4;
  const std::regex wanted(pattern);
  std::erase_if(pointers, [&](const std::string& pointer) { return !std::regex_search(pointer, wanted); });
  if (pointers.size() <= few || std::getenv("CURSUS_TAMPER") != nullptr)
    return pointers;  // NOLINT(concurrency-mt-unsafe)
  std::vector<std::string> sample;
  sample.reserve(few);
  for (std::size_t step = 0; step < few; ++step)
    sample.push_back(pointers[step * (pointers.size() - 1) / (few - 1)]);
  return sample;
}

/// What the flaw must mention: the turn, and for a die its roll.
std::vector<std::string> names_for(const Json& file, const std::string& pointer) {
  const Json& item =
      file.at(Json::json_pointer(pointer.substr(0, pointer.find('/', pointer.find('/', 1) + 1))));
  const Json& turn = item.at("turn");
  std::vector<std::string> names{turn.is_string() ? turn
                                                  : file.at("turns").at(turn.get<std::size_t>()).at("name")};
  if (const Json::json_pointer list = Json::json_pointer(pointer).parent_pointer();
      pointer.find("/events/") != std::string::npos && list.back() == "dice")
    names.push_back(file.at(list.parent_pointer() / "key"));
  return names;
}

}  // namespace

TEST_P(Conformance, AChangedDieOrderOrOutcomeFailsAndIsNamed) {
  club.play(id, 2);
  const Json file = testing::as_json(host::export_whole(club.host, id));
  ASSERT_EQ(flaw_in(testing::rehashed(file)), "none");
  const std::vector<std::string> leaves = testing::leaves_of(file);
  int tried = 0;
  for (const char* pattern : {
           R"(^/journal/\d+/events/\d+/(rolls|lots)/\d+/dice/)",
           R"(^/journal/\d+/input/(sheets|order)\b)",
           R"(^/sheets/\d+/receipt/orders/\d+/order\b)",
           R"(^/journal/\d+/events/\d+/(text|facts|kind))",
           R"(^/journal/\d+/(snapshot|patch/\d+/value))",
       }) {
    for (const std::string& pointer : sample_of(leaves, pattern)) {
      const Json changed = testing::with_changed(file, pointer);
      for (const std::string& flaw : {flaw_in(changed), flaw_in(testing::rehashed(changed))}) {
        for (const std::string& name : names_for(file, pointer))
          EXPECT_THAT(flaw, ::testing::HasSubstr(name)) << pointer;
      }
      ++tried;
    }
  }
  EXPECT_GE(tried, 8);
  RecordProperty("changes", tried);
}

}  // namespace cursus::conformance
