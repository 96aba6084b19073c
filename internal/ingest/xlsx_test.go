package ingest

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"svdlab/internal/problem"
)

func sampleWorkbook(t testing.TB) []byte {
	t.Helper()
	file := excelize.NewFile()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	fill := func(sheet string, left, top int, rows ...[]any) {
		_, err := file.NewSheet(sheet)
		must(err)
		for i, row := range rows {
			cell, _ := excelize.CoordinatesToCellName(left, top+i)
			must(file.SetSheetRow(sheet, cell, &row))
		}
	}
	day := time.Date(2020, 1, 5, 0, 0, 0, 0, time.UTC)
	fill("Sheet1", 1, 1, []any{"Read me first"})
	fill("Small", 1, 1, []any{1.234, 2})
	fill("Text", 1, 1, []any{"1.234,5", "6.000"})
	fill("Typo", 1, 1, []any{1, 2}, []any{3, "4x"})
	fill("Weights", 2, 2, []any{"Weighings"}, nil, []any{"day", "a", "b"},
		[]any{day, 1234.56789, 2}, []any{day.AddDate(0, 0, 1), 3}, []any{day.AddDate(0, 0, 2), 5, "6"})
	rounded, err := file.NewStyle(&excelize.Style{NumFmt: 3})
	must(err)
	must(file.SetCellStyle("Weights", "C5", "C7", rounded))
	buffer, err := file.WriteToBuffer()
	must(err)
	return buffer.Bytes()
}

func TestWorkbookOpensItsLargestSheetAndOffersTheOthers(t *testing.T) {
	book := string(sampleWorkbook(t))
	data, err := selectText(book, Choices{})
	if err != nil {
		t.Fatal(err)
	}
	if spelled(data.Channels[0].X) != "1234.56789 2; 5 6" || strings.Join(data.RowNames, " ") != "2020-01-05 2020-01-07" ||
		len(data.Reading.Tables) != 4 || !strings.Contains(strings.Join(data.Notes, " "), "missing values: line 6") {
		t.Errorf("got %+v", data)
	}
	if data, err := selectText(book, Choices{Table: "Small"}); err != nil || spelled(data.Channels[0].X) != "1.234 2" {
		t.Errorf("got %+v, %v", data, err)
	}
	for sheet, want := range map[string]string{"Typo": "Line 2, column 2 is “4x”", "Text": "“6.000”, which could be a decimal or"} {
		if _, err := selectText(book, Choices{Table: sheet}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", sheet, err)
		}
	}
}

// withSheet returns the workbook with other XML for its first sheet, which claims to unpack to extra bytes more.
func withSheet(t testing.TB, book []byte, sheet string, extra uint64) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range archive.File {
		if f.Name != "xl/worksheets/sheet1.xml" && err == nil {
			err = w.Copy(f)
		}
	}
	size := uint64(len(sheet))
	part, errPart := w.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", CompressedSize64: size, UncompressedSize64: size + extra})
	if err != nil || errPart != nil {
		t.Fatal(err, errPart)
	}
	if _, err := io.WriteString(part, sheet); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestALargeSheetIsJudgedByItsFirstRows(t *testing.T) {
	const side = MaxShortSide + 1
	numbers := "<row>" + strings.Repeat("<c><v>7</v></c>", side) + "</row>"
	names := "<row><c/>" + strings.Repeat(`<c t="str"><v>a</v></c>`, side-1) + "</row>"
	// Empty rows stand in for the rest, which is only counted.
	rest := strings.Repeat(numbers, 40) + strings.Repeat("<row></row>", side-41) + "</sheetData></worksheet>"
	for _, dimension := range []string{`<dimension ref="A1:CRE2501"/>`, ""} {
		for first, want := range map[string]string{numbers: "2501 × 2501", names: ""} {
			archive, err := openWorkbook(withSheet(t, sampleWorkbook(t), "<worksheet>"+dimension+"<sheetData>"+first+rest, 100<<20))
			if err != nil {
				t.Fatal(err)
			}
			err = checkLargeSheets(context.Background(), archive)
			if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", dimension, err, want)
			}
		}
	}
}

func TestHiddenRowsAreReadAndListed(t *testing.T) {
	row := func(attributes string) string { return "<row " + attributes + "><c><v>1</v></c></row>" }
	sheet := "<worksheet><sheetData>" + row(`r="1"`) + row(`r="2" hidden="1"`) + row(`r="3"`) + "</sheetData></worksheet>"
	data, err := selectText(string(withSheet(t, sampleWorkbook(t), sheet, 0)), Choices{Table: "Sheet1"})
	if err != nil || spelled(data.Channels[0].X) != "1; 1; 1" || !strings.Contains(strings.Join(data.Notes, " "), "hides too: line 2.") {
		t.Errorf("got %+v, %v", data, err)
	}
}

func TestWorkbooksThatCannotOpenSayWhy(t *testing.T) {
	book := sampleWorkbook(t)
	for want, file := range map[string][]byte{
		"10 million": withSheet(t, book, `<worksheet><dimension ref="A1:Z1000000"/>`, 100<<20),
		"512 MB":     withSheet(t, book, `<worksheet/>`, 600<<20),
		"damaged":    book[:len(book)/2],
		".xls":       []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
	} {
		if _, err := Read(context.Background(), file, 0); problem.KindOf(err) == 0 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

func FuzzSheet(f *testing.F) {
	book := sampleWorkbook(f)
	f.Add(`<row r="2"><c r="B2" t="s"><v>1</v></c><c t="inlineStr"><is><t>b</t></is></c></row><row><c r="B3" s="1"><v>1.5</v></c><c><v>2</v></c></row>`)
	f.Add(`<row><c><v>1</v></c></row><row r="9"><c t="e"><v>#N/A</v></c><c t="b"><v>1</v></c><c><f>A1</f></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		doc, err := Read(context.Background(), withSheet(t, book, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>", 0), 0)
		checkOpened(t, doc, err)
	})
}
