#include "cursus/tabletop/list_sheet.hpp"

#include <gmock/gmock.h>

#include "cursus/core/refusal.hpp"
#include "cursus/text/csv.hpp"
#include "cursus/text/table.hpp"

namespace cursus::tabletop {
namespace {

using ::testing::HasSubstr;

/// The lists as they would be written again, or the refusal.
std::string reread(const std::string& sheet) {
  try {
    return list_sheet(read_list_sheet(sheet, "lists.csv", {"home", "anywhere", "west"}), "Ours");
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

constexpr const char* sheet_top =
    "list,unit,kind,points,stands,max,recruit,command,unreliable\nGallic,Chief,general,100,1,,,8,\n";

TEST(ListSheet, ReadsTheSameHoweverItIsSaved) {
  const std::string clean =
      reread(sheet_top + std::string("Gallic,Warband,infantry,35,3,12,home west,,yes\n"));
  EXPECT_THAT(clean, HasSubstr("gallic,Gallic,Warband,infantry,35,3,,12,home west,,,yes,,\r\n"));
  EXPECT_EQ(reread(clean), clean);
  for (const char* saved : {
           ("\xEF\xBB\xBFOur "
            "lists;;\r\n;;\r\nARMY;Unit;Type;Pts;Stands;Max;Recruit;Command;Unreliable;Notes\r\n"
            "Gallic;Chief;General;100,00;1;-;;8;no;\"Brave; \"\"very\"\"\r\nbrave\"\r\n;;;\r\n"
            ";Warband ;INFANTRY;35;3;12;Home, West;;X\r\n"),
           ("sep=\t\n\tunit\tlist\tkind\tpoints\tstands\tmax\trecruit\tcommand\tunreliable\t# "
            "notes\n\t\tGallic\n"
            "\tChief\t\tgeneral\t100\t1\t\t\t8\n# "
            "Infantry\n\t\u00A0Warband\t\tinfantry\t35.0\t3\t12\thome/west\t\tTRUE\t3"),
       })
    EXPECT_EQ(reread(saved), clean);
}

TEST(ListSheet, ReadsTicksAndBlanksAsTheOtherTablesDo) {
  const auto with = [](const char* cells) {
    return reread(std::string(sheet_top) + "Gallic,Warband,infantry,35,3," + cells);
  };
  EXPECT_THAT(with(",,,yes"), HasSubstr("Warband"));
  EXPECT_EQ(with("(none),,,✓"), with(",,,yes"));
  EXPECT_TRUE(text::is_blank_cell("(none)"));
}

TEST(ListSheet, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"\nGallic,Warband,infantri,35,3", R"(line 4, kind: there is no "infantri". Did you mean "infantry"?)"},
      {"Gallic,Warband,infantry,\"1,000\",3", R"(line 3, points: must be a whole number, not "1,000".)"},
      {"Gallic,Warband,infantry,35,3,,east", R"(line 3, recruit[0]: there is no "east".)"},
      {"Gallic,Warband,infantry,35,3,,,,maybe", R"(line 3, unreliable: must be true or false, not "maybe".)"},
      {"Gallic,Warband,infantry,35,3,,,,,4", R"(line 3: "4" is in column 10, which has no heading.)"},
      {"Gallic,,infantry,35,3", "line 3: the unit is not named."},
      {"Gallic,\"Warband,infantry,35,3\n\n", "line 3: a quote is opened, and never closed."},
      {"Galic,Warband,infantry,35,3", "line 3: the list galic needs a unit of the kind \"general\"."}};
  for (const auto& [row, words] : mistakes)
    EXPECT_THAT(reread(sheet_top + row), HasSubstr("lists.csv, " + words));
  EXPECT_THAT(reread("list,unit,kind,pionts,stands"),
              HasSubstr(R"(no column "pionts". Did you mean "points"?)"));
  EXPECT_THAT(reread("list,unit,kind,stands"), HasSubstr(R"(line 1: the column "points" is missing.)"));
  EXPECT_THAT(reread("Warband,35"), HasSubstr("has no row of headings"));
}

TEST(ListSheet, KeepsAClubsOwnKindsPointsAndColumns) {
  const std::string sheet =
      "List,Unit,Kind,Points,Stands,Move,#Fight,Notes,Command\nOrcs,Troll,Monster,2,,6,5+,smelly\n"
      "Orcs,Mob,Infantry,1200,40\nOrcs,Shaman,Wizard,3,1,4,,,7\n";
  const ArmyList list = read_list_sheet(sheet, "lists.csv", {"anywhere"}).at(0);
  EXPECT_EQ(list.general.points, 0);
  EXPECT_EQ(list.at("Troll").kind_name, "Monster");
  EXPECT_FALSE(list.at("Troll").is_character());
  EXPECT_TRUE(list.at("Shaman").is_character());
  EXPECT_EQ(list.at("Mob").stands, 40);
  EXPECT_THAT(list.at("Troll").profile,
              ::testing::ElementsAre(::testing::Pair("Move", "6"), ::testing::Pair("Fight", "5+")));
  EXPECT_THAT(reread(sheet), HasSubstr("#Move,#Fight"));
  EXPECT_EQ(reread(reread(sheet)), reread(sheet));
}

TEST(Csv, NoTextCanBecomeAFormula) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"=1+1", "'=1+1"},     {"+1", "'+1"},       {"-1", "'-1"},         {"@A1", "'@A1"},
      {" =1", " '=1"},       {"＝1", "'＝1"},     {"a;=1", "\"a;'=1\""}, {"a\n\"=1", "\"a\n\"\"'=1\""},
      {"\t=1", "\"\t'=1\""}, {"Army-1", "Army-1"}};
  for (const auto& [typed, written] : texts)
    EXPECT_EQ(text::csv_of({{typed, -1}}), "\xEF\xBB\xBF" + written + ",-1\r\n");
  EXPECT_THAT(text::read_csv("'=1,\"a;'=1\",'tis", ',', "f").at(0).cells,
              ::testing::ElementsAre("=1", "a;=1", "'tis"));
}

}  // namespace
}  // namespace cursus::tabletop
