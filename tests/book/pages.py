"""Reading a PDF back, as text and as pictures."""

import pypdfium2
import zxingcpp


class Pages:
    def __init__(self, pdf):
        self.pages = list(pypdfium2.PdfDocument(pdf))
        self.texts = [" ".join(p.get_textpage().get_text_range().split()) for p in self.pages]

    def picture(self, number, dpi=100):
        return self.pages[number].render(scale=dpi / 72, grayscale=True).to_pil()

    def codes(self, number):
        return [code.text for code in zxingcpp.read_barcodes(self.picture(number, dpi=250))]
