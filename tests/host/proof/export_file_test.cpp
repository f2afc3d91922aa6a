#include "cursus/host/export_file.hpp"

#include <gmock/gmock.h>

#include "cursus/text/saved_blocks.hpp"
#include "support/refusals.hpp"

namespace cursus::host {
namespace {

/// The first block is long enough to show an encoding, and the rest split every character.
NextBlock byte_by_byte(std::string bytes) {
  return [left = std::move(bytes), size = std::size_t{16}]() mutable {
    std::string block = left.substr(0, size);
    left.erase(0, std::exchange(size, 1));
    return block;
  };
}

const char* const sample_export =
    R"({"turns": [], "tables": {"letters": [{"text": "Café\n🎲"}, {"to": [[1], {}]}], "digests": []},
        "journal": [{"turns": [1, 2]}, null, [3]], "players": [{"seat": "red"}], "pack": {}})";

TEST(ExportFiles, TheListsThatGrowStayOutOfTheOutline) {
  for (const ExportFile& file :
       {ExportFile(byte_by_byte(sample_export), "f"), ExportFile(Json::parse(sample_export))}) {
    EXPECT_EQ(file.outline(), Json::parse(R"({"turns": [], "tables": {"letters": [], "digests": []},
        "journal": [], "players": [{"seat": "red"}], "pack": {}})"));
    EXPECT_EQ(file.text(ExportFile::Layout::indented), Json::parse(sample_export).dump(1) + '\n');
    EXPECT_EQ(file.text(ExportFile::Layout::compact), Json::parse(sample_export).dump() + '\n');
  }
}

TEST(ExportFiles, ACharacterMayBeSplitBetweenBlocks) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit : std::u16string_view(uR"({"journal": ["Café 🎲"]})"))
    bytes += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
  for (const std::string& saved : {bytes, std::string("\xEF\xBB\xBF{\"journal\":\r\n[\"Café 🎲\"]}")})
    EXPECT_EQ(ExportFile(text::decoded_blocks(byte_by_byte(saved), "f"), "f").at("journal", 0), "Café 🎲");
}

TEST(ExportFiles, ARefusalNamesItsPlace) {
  const auto refused = [](const std::string& bytes, const char* words) {
    EXPECT_THAT([&] { ExportFile(text::decoded_blocks(byte_by_byte(bytes), "f"), "f"); },
                testing::is_refused(Cause::malformed, words));
  };
  refused("{\"journal\": [{},\n{\"a\": 1,\n\"a\": 2}]}", "has the key \"a\" twice. See line 3");
  refused("{\"journal\": [{},\n\n\"Caf\xE9\"]}", "f, line 3: this is not UTF-8");
  const ExportFile file(Json::parse(sample_export));
  EXPECT_THAT([&] { static_cast<void>(file.item("tables.letters", 0).input.at("text").flag()); },
              testing::is_refused(Cause::malformed, "tables.letters[0].text: must be"));
}

}  // namespace
}  // namespace cursus::host
