#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"
#include "models/record/merge.h"
#include "models/record/text/names.h"
#include "models/record/years.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace carrel;

class RecordSuite : public QObject {
    Q_OBJECT

private slots:
    void findsIdentifiers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("alias");
        const auto add = [](const char* alias, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::newRow(text) << text << alias;
        };
        add("doi:10.5555/abc",
            {"doi.org%2F10.5555%2Fabc", "https://dx.doi.org/10.5555/ABC", "doi:10.5555/abc",
             "info:doi/10.5555/abc", "http://dx.doi.org/doi.org%2F10.5555%2Fabc", "DOI 10.5555/abc"});
        add("doi:10.5555/x(07)[qq]2;1", {"10.5555/x(07)[QQ]2;1"});
        add("arxiv:2101.00001", {"2101.00001", "arXiv:2101.00001v3", "https://arxiv.org/pdf/2101.00001v2.pdf",
                                 "10.48550/arXiv.2101.00001"});
        add("dblp:conf/xy/WenM20", {"conf/xy/WenM20", "DBLP:conf/xy/WenM20",
                                    "https://dblp.org/rec/conf/xy/WenM20.html?view=bibtex"});
        add("", {"I/O", "10.5", "1234.56789", "https://example.org/10.5555/abc", "data/model"});
    }

    void findsIdentifiers()
    {
        QFETCH(QString, text);
        QTEST(qt(parseAlias(text.toStdString())), "alias");
    }

    void foldsCaseAndAccents()
    {
        QCOMPARE(fold("Bardón Bardo\u0301n Łukasik Sørli Straße ＧＰＵ"),
                 "bardon bardon lukasik sorli strasse gpu");
        QCOMPARE(fold("C++11, C# & CPU+GPU"), "c++ 11 c# cpu gpu");
        QCOMPARE(fold("王岚溪"), "王 岚 溪");
    }

    void keepsTheStopOfAnAbbreviation()
    {
        QCOMPARE(withoutFinalStop("Lazy Gradients."), "Lazy Gradients");
        QCOMPARE(withoutFinalStop("Clusters in the U.S."), "Clusters in the U.S.");
    }

    void csvKeepsFormulasAsText() { QCOMPARE(csvLine({"=1+1", "a,\"b\"", ""}), "'=1+1,\"a,\"\"b\"\"\",\n"); }

    void readsPeopleAndYears()
    {
        for (const char* text : {"0000-0002-1825-009X", " https://orcid.org/0000-0002-1825-009X/"})
            QCOMPARE(parseOrcid(text), "0000-0002-1825-009X");
        QVERIFY(parseOrcid("https://example.org/0000-0002-1825-0097").empty());

        QVERIFY(splitAtComma("van Tarn,Rex Jr.") == NameParts({"Rex", "van", "Tarn", "Jr."}));
        for (const char* name : {"Rex Tarn", "Rex Tarn, Jr.", "Quill, Inc.", ","})
            QVERIFY2(!splitAtComma(name), name);

        const auto years = [](const char* text, YearText state = YearText::Finished) {
            const std::optional<YearRange> range = parseYearRange(text, state);
            return range ? QString("%1 %2").arg(range->first).arg(range->last) : "none";
        };
        QCOMPARE(years("2020"), "2020 2020");
        QCOMPARE(years(" 2018 – 2022"), "2018 2022");
        QCOMPARE(years("..2015"), "0 2015");
        QCOMPARE(years("20"), "none");
        QCOMPARE(years("20182022"), "none");
        QCOMPARE(years("20", YearText::HalfTyped), "2000 2099");
        QCOMPARE(years("2020.", YearText::HalfTyped), "2020 0");
    }

    void aRecordWithoutNewerFieldsKeepsItsBytes()
    {
        Record record{.title = "T", .doi = "d", .authors = {{"Mo"}}, .year = 2020, .kind = Kind::Article};
        const QByteArray stored =
            QByteArray::fromHex("05 0154 0164 e40f 00 01 00 01 00 00 01 024d6f 00 00 00 00");
        QVERIFY(decodeRecord(stored.toStdString()) == record);
        record.lists[ListField(1)] = {};
        std::string bytes;
        encodeRecord(record, bytes);
        QCOMPARE(QByteArray::fromStdString(bytes), stored);
    }

    void mergingFollowsTrustAndUnitesLists()
    {
        std::vector<Record> records;
        for (const Authority authority : authoritiesByTrust) {
            const std::string name = std::to_string(records.size());
            records.push_back(
                {.title = name, .authority = authority, .lists = {{ListField(1), {"all", name}}}});
            QCOMPARE(merged(records).title, name);
        }
        const Record result = merged(records);
        const std::vector<std::string>& united = result.lists.at(ListField(1));
        QCOMPARE(united.size(), records.size() + 1);
        QCOMPARE(united.at(1), result.title);
        std::ranges::reverse(records);
        QVERIFY(merged(records) == result);
    }

    void encodingRoundTripsAndRefusesWhatIsCut()
    {
        std::mt19937 random(1);
        for (Record& record : test::randomRecords(random, 200)) {
            for (const TextField& field : textFields)
                record.*field.member = std::string(random() % 3 * random() % 200, char(random()));
            record.editors.push_back({"Rex Tarn Jr.", "1/2", "0000", NameParts{"Rex", "", "Tarn", "Jr."}});
            record.incomplete = random() % 2;
            if (random() % 2 == 0)
                record.lists = {{ListField(0), {"a", ""}}, {ListField(300), {record.title}}};
            std::string bytes;
            encodeRecord(record, bytes);
            QVERIFY(decodeRecord(bytes) == record);
            QCOMPARE(decodeTitle(bytes), record.title);
            QVERIFY_THROWS_EXCEPTION(
                Error, decodeRecord(std::string_view(bytes).substr(0, random() % bytes.size())));
        }
    }
};

CARREL_SUITE(RecordSuite)
#include "record_suite.moc"
