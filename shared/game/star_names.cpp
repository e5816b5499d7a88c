#include "shared/game/star_names.hpp"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

namespace brawl {
namespace {

constexpr const char* proper_names =
    "Acamar Achernar Acrab Acrux Adhafera Adhara Ain Aladfar Albali Albireo Alchiba Alcor Alcyone Aldebaran Alderamin "
    "Aldhibah Alfirk Algedi Algenib Algieba Algol Algorab Alhena Alioth Aljanah Alkaid Alkes Almaaz Almach Alnair "
    "Alnasl Alnilam Alnitak Alniyat Alphard Alphecca Alpheratz Alrakis Alrescha Alsafi Alshain Altair Altais Alterf "
    "Aludra Alya Alzirr Ancha Ankaa Anser Antares Arcturus Arneb Ascella Asterope Atik Atlas Atria Avior Azha Beid "
    "Bellatrix Betelgeuse Biham Botein Brachium Bunda Canopus Capella Caph Castor Cebalrai Celaeno Chara Chertan Cursa "
    "Dabih Deneb Denebola Diadem Diphda Dschubba Dubhe Edasich Electra Elnath Eltanin Enif Errai Fafnir Fang Fomalhaut "
    "Fulu Furud Gacrux Giausar Gienah Ginan Gomeisa Grumium Hadar Haedus Hamal Hassaleh Hatysa Heze Homam Imai Izar "
    "Jabbah Kang Keid Kitalpha Kochab Kraz Kurhah Larawag Lesath Maasym Mahasim Maia Marfik Markab Markeb Marsic Matar "
    "Mebsuta Megrez Meissa Mekbuda Meleph Menkar Menkent Menkib Merak Merga Merope Mesarthim Mimosa Minelauva Mintaka "
    "Mira Mirach Miram Mirfak Mirzam Misam Mizar Mothallah Muphrid Muscida Naos Nashira Nekkar Nembus Nihal Nunki "
    "Nusakan Okab Peacock Phact Phecda Pherkad Pipirima Pleione Polaris Polis Pollux Porrima Procyon Propus Ran Rana "
    "Rasalas Rastaban Regulus Revati Rigel Rotanev Ruchbah Rukbat Sabik Saclateni Sadachbia Sadr Saiph Salm Sargas "
    "Sarin Sceptrum Scheat Schedar Segin Seginus Sham Shaula Sheliak Sheratan Sirius Situla Skat Spica Sualocin Subra "
    "Suhail Sulafat Syrma Tabit Talitha Tarazed Tarf Taygeta Tegmine Tejat Thuban Tiaki Toliman Torcular Tureis Vega "
    "Wasat Wazn Wezen Wurren Xuange Yildun Zaniah Zaurak Zavijava Zhang Zibal Zosma";

/// Constellations, each with how far its Flamsteed numbers are used.
constexpr const char* catalogue =
    "And 66 Aql 71 Aqr 108 Ari 66 Aur 66 Cas 55 Cet 97 Cnc 83 Cyg 82 Dra 78 Eri 69 Gem 86 Her 113 Hya 60 Leo 95 Oph 74 "
    "Ori 78 Peg 89 Per 59 Psc 113 Sgr 65 Ser 64 Tau 140 UMa 86 Vir 110 Boo 54 Cam 53 Cap 51 Com 48 Lib 51 Lyn 45 LMi "
    "46 Sex 41 Vul 35 Mon 31 CMa 31";

}  // namespace

std::vector<std::string> draw_star_names(std::size_t count, Dice& dice) {
    static const auto proper = [] {
        std::istringstream words(proper_names);
        return std::vector<std::string>(std::istream_iterator<std::string>(words), {});
    }();
    std::vector<std::string> names = proper;

    if (names.size() < count) {
        std::vector<std::string> numbered;
        std::istringstream entries(catalogue);
        std::string constellation;
        for (int last = 0; entries >> constellation >> last;) {
            for (int number = 1; number <= last; ++number) {
                numbered.push_back(fmt::format("{} {}", number, constellation));
            }
        }
        dice.shuffle(numbered);
        numbered.resize(count - names.size());
        names.insert(names.end(), numbered.begin(), numbered.end());
    }
    dice.shuffle(names);
    names.resize(count);
    return names;
}

}  // namespace brawl
